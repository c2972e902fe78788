import java.util.*;
public class RPS {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        int w = 0, l = 0;
        while (w != 2 && l != 2) {
            int c = rand.nextInt(3) + 1;
            System.out.print("Enter rock (1), paper (2) or scissors (3): ");
            int u = in.nextInt();
            if (u < 1 || u > 3) { System.out.println("Invalid choice."); continue; }
            switch (c) {
                case 1: System.out.println("Computer chose rock"); break;
                case 2: System.out.println("Computer chose paper"); break;
                default: System.out.println("Computer chose scissors");
            }
            if (u == c) System.out.println("Tie.");
            else if (u - c == 1 || u - c == -2) { w++; System.out.println("You win the round."); }
            else { l++; System.out.println("Computer wins the round."); }
            System.out.println("Score: you " + w + ", computer " + l);
        }
        System.out.println(w > l ? "You win the match!" : "Computer wins the match!");
    }
}
