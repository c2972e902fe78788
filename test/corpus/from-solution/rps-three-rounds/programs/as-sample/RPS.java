import java.util.*;
public class RPS {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        String[] names = {"rock", "paper", "scissors"};
        int u = 0, c = 0;
        for (int i = 0; i < 3; i++) {
            System.out.print("Enter 1 for rock, 2 for paper, 3 for scissors: ");
            int p = in.nextInt() - 1, k = r.nextInt(3);
            System.out.println("The computer chose " + names[k] + ".");
            if (p == k) System.out.println("The round is a tie.");
            else if (p == (k + 1) % 3) { u++; System.out.println("You win the round."); }
            else { c++; System.out.println("The computer wins the round."); }
        }
        System.out.println("You: " + u + ", Computer: " + c);
        if (u > c) System.out.println("You win the match!");
        else if (c > u) System.out.println("The computer wins the match!");
        else System.out.println("The match is a draw.");
    }
}
