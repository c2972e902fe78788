import java.util.*;
public class Betting {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random rand = new Random();
        int total = 100;
        while (total > 0) {
            System.out.print("Money: $" + total + "\nBet (0 to quit): ");
            int b = scan.nextInt();
            if (b == 0) break;
            if (b > total) { System.out.println("Invalid bet, try again"); continue; }
            System.out.print("Heads or tails? h/t ");
            int g = scan.next().equals("h") ? 0 : 1, f = rand.nextInt(2);
            System.out.println("Coin landed " + (f == 0 ? "heads" : "tails"));
            if (g == f) { total += b; System.out.println("You win!"); }
            else { total -= b; System.out.println("You lose!"); }
        }
        System.out.println(total > 0 ? "You ended with $" + total : "You are broke");
    }
}
