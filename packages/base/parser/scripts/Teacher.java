import edu.stanford.nlp.ling.HasWord;
import edu.stanford.nlp.ling.SentenceUtils;
import edu.stanford.nlp.parser.common.ParserGrammar;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Prints CoreNLP's tree for each line of tokens on standard input, then its timings on standard error.
 * Usage: Teacher PARSER TAGGER, each a path under edu/stanford/nlp/models/.
 */
public class Teacher {
  private static final String MODELS = "edu/stanford/nlp/models/";

  public static void main(String[] args) throws Exception {
    long started = cpuMilliseconds();
    ParserGrammar parser = ParserGrammar.loadModel(MODELS + args[0]);
    MaxentTagger tagger = parser.requiresTags() ? new MaxentTagger(MODELS + args[1]) : null;
    long loaded = cpuMilliseconds();
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = input.readLine()) != null; ) {
      List<HasWord> words = SentenceUtils.toWordList(line.split(" "));
      System.out.println(parser.parse(tagger == null ? words : tagger.tagSentence(words)));
    }
    System.err.printf("load %d parse %d%n", loaded - started, cpuMilliseconds() - loaded);
  }

  private static long cpuMilliseconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
  }
}
