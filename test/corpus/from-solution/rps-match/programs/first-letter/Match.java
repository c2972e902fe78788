import java.util.*;

public class Match {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] words = {"rock", "paper", "scissors"};
        System.out.print("How many wins? ");
        int n = in.nextInt();
        while (n < 1 || n > 5) {
            System.out.print("Invalid. How many wins? ");
            n = in.nextInt();
        }
        int[] tally = new int[3]; // ties, player, computer
        String[] says = {"Tie round.", "Player wins the round.", "Computer wins the round."};
        while (tally[1] < n && tally[2] < n) {
            System.out.print("Your pick: ");
            int p = "rps".indexOf(in.next().toLowerCase().charAt(0));
            if (p == -1) {
                System.out.println("Invalid pick.");
                continue;
            }
            int c = new Random().nextInt(3);
            System.out.println("Computer's pick: " + words[c]);
            int r = (p - c + 3) % 3;
            tally[r]++;
            System.out.println(says[r]);
            System.out.println("Player " + tally[1] + ", Computer " + tally[2]);
        }
        System.out.println((tally[1] == n ? "Player" : "Computer") + " wins the match!");
        System.out.println((tally[0] + tally[1] + tally[2]) + " rounds, " + tally[0] + " ties");
    }
}
