import java.util.Random;
import java.util.Scanner;

public class Lottery {
    static void show(String label, int[] digits) {
        System.out.print(label);
        for (int d : digits) System.out.print(" " + d);
        System.out.println();
    }

    public static void main(String[] args) {
        Random rand = new Random();
        Scanner in = new Scanner(System.in);
        int[] lottery = new int[5], user = new int[5];
        for (int i = 0; i < 5; i++) lottery[i] = rand.nextInt(10);
        System.out.println("Welcome to the Lottery");
        int n = 0;
        while (n < 5) {
            System.out.print("Enter digit " + (n + 1) + ": ");
            user[n] = in.nextInt();
            if (user[n] >= 0 && user[n] <= 9) n++;
            else System.out.println("Invalid digit. It must be from 0 to 9.");
        }
        int matches = 0;
        for (int i = 0; i < 5; i++) if (user[i] == lottery[i]) matches++;
        show("Lottery digits:", lottery);
        show("Your digits:", user);
        System.out.println("Matching digits: " + matches);
        if (matches == 5) System.out.println("You win the grand prize!");
    }
}
