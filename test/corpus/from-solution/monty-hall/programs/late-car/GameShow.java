import java.util.Random;
import java.util.Scanner;

public class GameShow {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random r = new Random();
        int total, door;
        int switches = 0, switchWins = 0, stayWins = 0;
        do {
            System.out.print("Number of games (1-10): ");
            total = kb.nextInt();
            if (total < 1 || total > 10) System.out.println("Out of range!");
        } while (total < 1 || total > 10);
        for (int g = 1; g <= total; g++) {
            System.out.println("=== Game " + g + " of " + total + " ===");
            do {
                System.out.print("Your door: ");
                door = kb.nextInt();
                if (door < 1 || door > 3) System.out.println("Out of range!");
            } while (door < 1 || door > 3);
            System.out.println("You picked door " + door + ".");
            int prize = r.nextInt(1, 4);
            int next = door % 3 + 1;
            int after = next % 3 + 1;
            int goat;
            if (prize == next) goat = after;
            else if (prize == after) goat = next;
            else goat = r.nextBoolean() ? next : after;
            System.out.println("I'll open door " + goat + "... a goat!");
            System.out.print("Change doors (y/n)? ");
            if (kb.next().equals("y")) {
                door = goat == next ? after : next;
                switches++;
                if (door == prize) switchWins++;
                System.out.println("You switch to door " + door + ".");
            } else {
                if (door == prize) stayWins++;
                System.out.println("You stay with door " + door + ".");
            }
            if (door == prize) System.out.println("You win! The car was behind door " + prize + ".");
            else System.out.println("You lose! The car was behind door " + prize + ".");
            System.out.println("Cars so far: " + (switchWins + stayWins));
        }
        System.out.println("Switching: " + switchWins + " wins out of " + switches);
        System.out.println("Staying: " + stayWins + " wins out of " + (total - switches));
    }
}
