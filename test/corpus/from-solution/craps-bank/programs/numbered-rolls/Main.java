import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int cash = 100, game = 0;
        String more = "y";
        while (more.equals("y") && cash > 0) {
            game++;
            System.out.println("===== Game " + game + " =====");
            System.out.println("Cash: " + cash);
            int bet;
            do {
                System.out.println("What is your bet?");
                bet = Integer.parseInt(scan.nextLine().trim());
                if (bet < 1 || bet > cash) System.out.println("Bets must be between 1 and " + cash + ".");
            } while (bet < 1 || bet > cash);
            int n = 0, point = 0, result = 0;
            while (result == 0) {
                int x = (int) (Math.random() * 6) + 1, y = (int) (Math.random() * 6) + 1, t = x + y;
                n++;
                System.out.println("Roll " + n + ": a " + x + " and a " + y + " makes " + t);
                if (n == 1) {
                    if (t == 7 || t == 11) result = 1;
                    else if (t < 4 || t == 12) result = -1;
                    else { point = t; System.out.println("The point is set to " + point + "."); }
                } else if (t == point) result = 1;
                else if (t == 7) result = -1;
                if (result == 0) System.out.println("Rolling again...");
            }
            cash += result * bet;
            System.out.println(result > 0 ? "You WON this game." : "You LOST this game.");
            System.out.println("Cash: " + cash);
            if (cash > 0) {
                System.out.println("Would you like to play again? (y/n)");
                more = scan.nextLine().trim();
            }
        }
        if (cash == 0) System.out.println("You went broke.");
        else System.out.println("You finished with " + cash + " dollars. Thanks for playing.");
    }
}
