import java.util.Scanner;

public class Election {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("How many people are running? ");
        int n = in.nextInt();
        String[] who = new String[n];
        int[] got = new int[n];
        int sum = 0, w = 0;
        for (int i = 0; i < n; i++) {
            System.out.print("Last name: ");
            who[i] = in.next();
            do {
                System.out.print("Votes received: ");
                got[i] = in.nextInt();
                if (got[i] < 0) System.out.println("Invalid number of votes.");
            } while (got[i] < 0);
            sum += got[i];
        }
        String bar = "+------------+-------+--------+";
        System.out.println(bar + "\n| Candidate  | Votes | %      |\n" + bar);
        for (int i = 0; i < n; i++) {
            System.out.printf("| %-10s | %5d | %6.1f |%n", who[i], got[i], got[i] * 100.0 / sum);
            if (got[i] > got[w]) w = i;
        }
        System.out.println(bar);
        System.out.println("Ballots cast: " + sum);
        System.out.println(who[w] + " wins with " + got[w] + " votes.");
        System.out.println(got[w] * 2 > sum ? "That is a majority." : "Runoff required.");
    }
}
