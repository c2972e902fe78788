import java.util.*;

public class WordChain {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] starters = {"apple", "tiger", "egg", "rabbit"};
        String last = starters[new Random().nextInt(4)];
        Set<String> used = new HashSet<>();
        used.add(last);
        System.out.println("The first word is " + last + ".");
        int[] points = new int[2], strikes = new int[2];
        for (int p = 0; strikes[0] < 3 && strikes[1] < 3; p = 1 - p) {
            char need = last.charAt(last.length() - 1);
            System.out.print("Player " + (p + 1) + ", a word starting with " + need + ": ");
            String word = in.next();
            if (word.charAt(0) != need) {
                System.out.println("Wrong first letter.");
                System.out.println("Strikes: " + ++strikes[p]);
            } else if (!used.add(word)) {
                System.out.println("That word was already used.");
                System.out.println("Strikes: " + ++strikes[p]);
            } else {
                last = word;
                points[p] += word.length();
                System.out.println("Accepted. You have " + points[p] + " points.");
            }
        }
        System.out.println("Player 1 scored " + points[0] + ".");
        System.out.println("Player 2 scored " + points[1] + ".");
        if (points[0] == points[1]) System.out.println("It is a draw.");
        else System.out.println("Player " + (points[0] > points[1] ? 1 : 2) + " wins!");
    }
}
