import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Scanner;

public class WordTally {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter a sentence: ");
        String[] words = in.nextLine().toLowerCase().replaceAll("[.,!?]", "").trim().split(" +");

        Map<String, Integer> counts = new LinkedHashMap<>();
        for (String word : words) {
            counts.merge(word, 1, Integer::sum);
        }

        System.out.println("Word frequencies");
        for (Map.Entry<String, Integer> entry : counts.entrySet()) {
            System.out.println(entry.getKey() + ": " + entry.getValue());
        }
        System.out.println("Total words: " + words.length);
    }
}
