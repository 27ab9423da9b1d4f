import com.sun.net.httpserver.HttpServer;
import edu.stanford.nlp.pipeline.StanfordCoreNLPServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Properties;

/**
 * CoreNLP's server listens on every interface, and has no option against it. This serves its own request
 * handler on loopback alone. Usage: LoopbackServer PORT. It prints its address, and stops when its input ends.
 */
public class LoopbackServer extends StanfordCoreNLPServer {
  private static final int TIMEOUT_MILLISECONDS = 300_000;

  private LoopbackServer(int port) throws IOException {
    super(port, TIMEOUT_MILLISECONDS, false);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), port), 0);
    FileHandler homepage = new FileHandler("edu/stanford/nlp/pipeline/demo/corenlp-brat.html");
    server.createContext("/", new CoreNLPHandler(new Properties(), request -> true, done -> {}, homepage, "/"));
    server.start();
  }

  public static void main(String[] args) throws IOException {
    HttpServer server = new LoopbackServer(Integer.parseInt(args[0])).server;
    System.out.println("http://127.0.0.1:" + server.getAddress().getPort());
    System.in.readAllBytes();
    System.exit(0);
  }
}
