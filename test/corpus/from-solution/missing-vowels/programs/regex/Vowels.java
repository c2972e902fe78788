import java.util.*;

public class Vowels {
    public static void main(String[] args) {
        String[] bank = {"banana", "pencil", "guitar", "window", "orange", "rocket"};
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        int score = 0, wins = 0;
        System.out.println("*** M_SS_NG V_W_LS ***");
        for (int i = 0; i < 3; i++) {
            String w = bank[rand.nextInt(bank.length)];
            System.out.println("Puzzle: " + w.replaceAll("[aeiou]", "_"));
            boolean ok = false;
            for (int t = 1; t <= 2 && !ok; t++) {
                System.out.print("Try " + t + ": ");
                ok = in.nextLine().equalsIgnoreCase(w);
                if (ok) {
                    System.out.println("You got it!");
                    score += t == 1 ? 3 : 1;
                    wins++;
                } else System.out.println("Thats not it.");
            }
            if (!ok) System.out.println("Answer: " + w);
            System.out.println("Current score: " + score);
        }
        System.out.println("Game over! Total score: " + score + "\nSolved: " + wins);
    }
}
