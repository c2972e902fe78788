import java.util.*;

public class Shiritori {
    static List<String> words = new ArrayList<>();
    static Scanner sc = new Scanner(System.in);
    static int[] score = new int[3], miss = new int[3];

    static void play(int n) {
        String top = words.get(words.size() - 1);
        char c = top.charAt(top.length() - 1);
        System.out.printf("PLAYER %d - next letter is %C: ", n, c);
        String w = sc.next();
        if (w.charAt(0) != c) System.out.printf("Bad letter! That is strike number %d.%n", ++miss[n]);
        else if (words.contains(w)) System.out.printf("Repeated word! That is strike number %d.%n", ++miss[n]);
        else {
            words.add(w);
            score[n] += w.length();
            System.out.printf("Valid word! Total points = %d%n", score[n]);
        }
    }

    public static void main(String[] args) {
        words.add(List.of("apple", "tiger", "egg", "rabbit").get(new Random().nextInt(4)));
        System.out.println("Opening word: " + words.get(0).toUpperCase());
        int n = 2;
        do { n = 3 - n; play(n); } while (miss[n] < 3);
        System.out.println("PLAYER " + n + " has struck out.");
        System.out.println("PLAYER 1 = " + score[1] + "\nPLAYER 2 = " + score[2]);
        System.out.println(score[1] == score[2] ? "DRAW" : score[1] > score[2] ? "PLAYER 1 WINS" : "PLAYER 2 WINS");
    }
}
