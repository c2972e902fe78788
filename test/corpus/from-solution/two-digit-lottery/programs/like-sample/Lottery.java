import java.util.Scanner;

public class Lottery {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int rounds = 0, total = 0;
        String again;
        do {
            int lottery = 10 + (int) (Math.random() * 90);
            System.out.print("Enter your pick (10-99): ");
            int pick = input.nextInt();
            while (pick < 10 || pick > 99) {
                System.out.println("That is not a two-digit number.");
                System.out.print("Enter your pick (10-99): ");
                pick = input.nextInt();
            }
            int l1 = lottery / 10, l2 = lottery % 10, p1 = pick / 10, p2 = pick % 10;
            System.out.println("The lottery number is " + lottery);
            if (pick == lottery) {
                System.out.println("Exact match: you win $5000");
                total += 5000;
            } else if (p1 == l2 && p2 == l1) {
                System.out.println("Two digits match: you win $1500");
                total += 1500;
            } else if (p1 == l1 || p1 == l2 || p2 == l1 || p2 == l2) {
                System.out.println("One digit matches: you win $200");
                total += 200;
            } else {
                System.out.println("Sorry, no match");
            }
            rounds++;
            System.out.print("Play again (y/n)? ");
            again = input.next();
        } while (again.equals("y"));
        System.out.println("Rounds played: " + rounds);
        System.out.println("Total won: $" + total);
        System.out.println("Thanks for playing!");
    }
}
