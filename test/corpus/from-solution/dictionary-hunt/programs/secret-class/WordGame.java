import java.util.*;

class Secret {
    String word = new String[] {"bake", "bark", "cake", "card", "lake", "lark", "mark", "ward"}[new Random().nextInt(8)];
    String hint(String g) {
        int n = 0;
        for (int i = 0; i < 4; i++) if (g.charAt(i) == word.charAt(i)) n++;
        return "My word is " + (word.compareTo(g) < 0 ? "before" : "after") + " yours and shares " + n + " position(s).";
    }
}

public class WordGame {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Secret s = new Secret();
        System.out.println("#### Word Hunt ####");
        for (int t = 1; t <= 4; t++) {
            System.out.println("Enter a four letter word:");
            String g = in.nextLine();
            if (g.equals(s.word)) {
                System.out.println("Correct! That took " + t + (t == 1 ? " try." : " tries."));
                return;
            }
            System.out.println("Wrong. " + s.hint(g));
            if (t == 2) System.out.println("The last letter is '" + s.word.charAt(3) + "'");
        }
        System.out.println("Game over. The answer: " + s.word);
    }
}
