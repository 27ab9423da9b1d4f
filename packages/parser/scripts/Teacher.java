import edu.stanford.nlp.ling.HasWord;
import edu.stanford.nlp.ling.SentenceUtils;
import edu.stanford.nlp.parser.common.ParserGrammar;
import edu.stanford.nlp.process.DocumentPreprocessor;
import edu.stanford.nlp.process.PTBTokenizer;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Prints CoreNLP's trees for standard input, then its timings on standard error.
 * Usage: Teacher MODEL text|tokens. A line is a paragraph of text, or one sentence's tokens.
 */
public class Teacher {
  private static final int MAX_TOKENS = 70;

  public static void main(String[] args) throws Exception {
    long started = cpuMilliseconds();
    ParserGrammar parser = ParserGrammar.loadModel("edu/stanford/nlp/models/" + args[0]);
    MaxentTagger tagger = parser.requiresTags() ? new MaxentTagger(MaxentTagger.DEFAULT_JAR_PATH) : null;
    long loaded = cpuMilliseconds();
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = input.readLine()) != null; ) {
      boolean tokenized = args[1].equals("tokens");
      for (List<HasWord> words : tokenized ? List.of(SentenceUtils.toWordList(line.split(" "))) : split(line)) {
        if (!tokenized && words.size() > MAX_TOKENS) continue;
        System.out.println(parser.parse(tagger == null ? words : tagger.tagSentence(words)));
      }
    }
    System.err.printf("load %d parse %d%n", loaded - started, cpuMilliseconds() - loaded);
  }

  private static Iterable<List<HasWord>> split(String paragraph) {
    DocumentPreprocessor sentences = new DocumentPreprocessor(new StringReader(paragraph));
    sentences.setTokenizerFactory(
        PTBTokenizer.coreLabelFactory("splitHyphenated=true,normalizeParentheses=true,untokenizable=noneDelete"));
    return sentences;
  }

  private static long cpuMilliseconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
  }
}
