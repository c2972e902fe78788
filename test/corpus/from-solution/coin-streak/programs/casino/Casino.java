import java.util.*;
public class Casino {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        int money = 100;
        System.out.println("$$$ LUCKY COIN CASINO $$$\nCall it right and you win your bet. Call it wrong and you lose it.\nDon't go broke!");
        while (money > 0) {
            System.out.println("Balance: $" + money + "\nPlace your bet (0 = cash out)");
            int bet = sc.nextInt();
            if (bet == 0) {
                System.out.println("Cashing out with $" + money);
                if (money > 100) System.out.println("Thats a profit of $" + (money - 100) + "!");
                else if (money < 100) System.out.println("The house always wins ;)");
                return;
            } else if (bet < 0) System.out.println("Nice try. No negative bets.");
            else if (bet > money) System.out.println("You don't have that much!");
            else {
                System.out.println("h or t?");
                boolean call = sc.next().equalsIgnoreCase("h"), coin = r.nextBoolean();
                System.out.println(coin ? "It's HEADS" : "It's TAILS");
                if (call == coin) { money += bet; System.out.println("Winner!"); }
                else { money -= bet; System.out.println("You lost."); }
            }
        }
        System.out.println("You're broke. Security will show you out.");
    }
}
