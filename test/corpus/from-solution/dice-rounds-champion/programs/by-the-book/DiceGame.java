import java.util.*;
public class DiceGame {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int n, u = 0, c = 0, t = 0;
        do {
            System.out.print("How many rounds (1-6)? ");
            n = in.nextInt();
            if (n < 1 || n > 6) System.out.println("Invalid number.");
        } while (n < 1 || n > 6);
        for (int i = 0; i < n; i++) {
            int a = r.nextInt(6) + 1;
            int b = r.nextInt(6) + 1;
            System.out.println("You rolled " + a);
            System.out.println("Computer rolled " + b);
            if (a > b) { u++; System.out.println("You win the round."); }
            else if (b > a) { c++; System.out.println("Computer wins the round."); }
            else { t++; System.out.println("Tie."); }
        }
        System.out.println("Your wins: " + u + "\nComputer wins: " + c + "\nTies: " + t);
        if (u > c) System.out.println("You are the champion!");
        else if (c > u) System.out.println("The computer is the champion!");
        else System.out.println("No champion.");
    }
}
