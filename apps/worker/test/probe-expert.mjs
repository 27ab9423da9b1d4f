import { appendFileSync, existsSync } from "node:fs";

// It gives no advice. It lets a test hold a cluster in mid-job, or fail it, by what the cluster says.
export default {
  name: "probe",
  version: "1.0.0",
  model: null,
  advise({ documents: [{ text }] }) {
    if (text.includes("poison")) {
      appendFileSync("tries", "x");
      throw new Error("poisoned");
    }
    if (text.includes("ferry")) {
      appendFileSync("busy", "x");
      while (existsSync("hold")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
    return {};
  },
};
