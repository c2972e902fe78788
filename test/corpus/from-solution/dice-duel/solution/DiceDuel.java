import java.util.*;
public class DiceDuel {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int you = 0, cpu = 0;
        while (you < 3 && cpu < 3) {
            System.out.print("Press Enter to roll...");
            in.nextLine();
            int a = r.nextInt(6) + 1, b = r.nextInt(6) + 1, c = r.nextInt(6) + 1, d = r.nextInt(6) + 1;
            System.out.println("You rolled " + a + " and " + b + " (total " + (a + b) + ")");
            System.out.println("Computer rolled " + c + " and " + d + " (total " + (c + d) + ")");
            if (a + b > c + d) { you++; System.out.println("You win the round."); }
            else if (a + b < c + d) { cpu++; System.out.println("Computer wins the round."); }
            else System.out.println("Tie.");
            System.out.println("Score: you " + you + ", computer " + cpu);
        }
        System.out.println(you == 3 ? "You win the match!" : "Computer wins the match!");
    }
}
