import java.util.*;
public class NoRepeats {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int score = 0;
        boolean[] seen = new boolean[7];
        for (int t = 1; t <= 3; t++) {
            System.out.println("Turn " + t);
            Arrays.fill(seen, false);
            int pot = 0;
            while (true) {
                int d = r.nextInt(6) + 1;
                System.out.println("You rolled " + d + ".");
                if (seen[d]) { System.out.println("Repeat! The pot is lost."); break; }
                seen[d] = true;
                pot += d;
                System.out.println("Pot: " + pot);
                System.out.print("Roll or bank (r/b)? ");
                if (in.next().equalsIgnoreCase("b")) { score += pot; break; }
            }
            System.out.println("Score: " + score);
        }
        if (score >= 15) System.out.println("You win!");
        else System.out.println("You lose.");
    }
}
