import java.util.*;
class Coin {
    private String sideUp;
    Coin() { toss(); }
    void toss() { sideUp = new Random().nextInt(2) == 1 ? "Heads" : "Tails"; }
    String getSideUp() { return sideUp; }
}
public class CoinGame {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Coin coin = new Coin();
        double cash = 100;
        while (cash > 0) {
            System.out.printf("You currently have $%.2f%nEnter wager or 0 to quit: ", cash);
            int wager = Integer.parseInt(keyboard.nextLine().trim());
            if (wager == 0) break;
            if (wager < 0 || wager > cash) { System.out.println("ERROR: invalid wager"); continue; }
            cash -= wager;
            System.out.print("(h)eads or (t)ails: ");
            String g = keyboard.nextLine().trim().toUpperCase();
            coin.toss();
            System.out.println("Result: " + coin.getSideUp());
            if (coin.getSideUp().startsWith(g)) { cash += 2 * wager; System.out.println("Correct, you win!"); }
            else System.out.println("Wrong, you lose!");
        }
        if (cash == 0) System.out.println("You are bankrupt.");
        else System.out.printf("You walk away with $%.2f%n", cash);
    }
}
