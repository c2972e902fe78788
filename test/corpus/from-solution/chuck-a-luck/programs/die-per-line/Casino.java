import java.util.Scanner;

public class Casino {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        double money = 100;
        System.out.println("$$$ CHUCK A LUCK $$$");
        System.out.printf("You start with $%.2f%n", money);
        boolean playing = true;
        while (playing) {
            System.out.println("Which number do you want to bet on?");
            int pick = kb.nextInt();
            while (pick > 6 || pick < 1) {
                System.out.println("Must be 1 to 6, try again");
                pick = kb.nextInt();
            }
            System.out.println("How much do you wager?");
            int bet = kb.nextInt();
            while (bet > money || bet <= 0) {
                System.out.println("Invalid wager, try again");
                bet = kb.nextInt();
            }
            int hits = 0;
            for (int i = 1; i <= 3; i++) {
                int d = (int) (Math.random() * 6 + 1);
                System.out.println("Die " + i + ": " + d);
                if (d == pick) hits++;
            }
            System.out.println("Matches: " + hits);
            if (hits == 0) { money -= bet; System.out.printf("Sorry, you lost $%.2f%n", (double) bet); }
            else { money += bet * hits; System.out.printf("Congradulations, you won $%.2f%n", (double) bet * hits); }
            System.out.printf("Your balance is now $%.2f%n", money);
            if (money <= 0) { System.out.println("You ran out of money!"); return; }
            System.out.println("Roll again? (y/n)");
            playing = kb.next().equalsIgnoreCase("y");
        }
        System.out.printf("Final balance: $%.2f%n", money);
    }
}
