import java.util.*;
public class Pennies {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in); Random r = new Random();
        int p = 4, c = 4, n = 0;
        while (p != 0 && c != 0) {
            System.out.print("Heads, tails or quit (H/T/Q)? ");
            String s = in.next().toUpperCase();
            if (s.equals("Q")) break;
            if (!s.equals("H") && !s.equals("T")) { System.out.println("Invalid choice."); continue; }
            n++;
            boolean h = r.nextBoolean();
            System.out.println("The coin shows " + (h ? "heads." : "tails."));
            if (h == s.equals("H")) { p++; c--; System.out.println("You win a penny."); }
            else { p--; c++; System.out.println("You lose a penny."); }
            System.out.println("You: " + p + " Computer: " + c);
        }
        System.out.println("Rounds played: " + n);
        if (p == c) System.out.println("The game is a draw.");
        else System.out.println(p > c ? "You win the game." : "The computer wins the game.");
    }
}
