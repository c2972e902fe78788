import java.util.Scanner;
public class Sevens {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int bank = 50, games = 0, wager = -1;
        while (bank > 0 && wager != 0) {
            System.out.println("Current balence: " + bank);
            System.out.println("Enter a wager or 0 to exit");
            wager = in.nextInt();
            if (wager < 0) {
                System.out.println("No negative wagers.");
            } else if (wager > bank) {
                System.out.println("You do not have that many chips.");
            } else if (wager > 0) {
                System.out.println("Enter u, o or s");
                String c = in.next();
                int x = (int) (Math.random() * 6) + 1;
                int y = (int) (Math.random() * 6) + 1;
                int t = x + y;
                games++;
                System.out.println(x + " + " + y + " = " + t);
                if (c.equals("u") && t < 7 || c.equals("o") && t > 7) {
                    bank += wager;
                    System.out.println("Correct! You gain " + wager);
                } else if (c.equals("s") && t == 7) {
                    bank += wager * 4;
                    System.out.println("Correct! You gain " + wager * 4);
                } else {
                    bank -= wager;
                    System.out.println("Wrong! You loose " + wager);
                }
            }
        }
        if (bank == 0) System.out.println("No chips left, game over.");
        System.out.println("Ending balence: " + bank);
        System.out.println("Number of rounds: " + games);
    }
}
