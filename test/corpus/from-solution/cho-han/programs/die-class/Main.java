import java.util.Scanner;

class Die {
    private int value;
    Die() { roll(); }
    void roll() { value = (int) (Math.random() * 6 + 1); }
    int getValue() { return value; }
}

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Die d1 = new Die(), d2 = new Die();
        int money = 100, round = 1;
        while (money != 0) {
            System.out.println("----- Round " + round++ + " -----");
            System.out.println("Balance: " + money);
            System.out.print("Enter a bet or 0 to quit: ");
            int bet = Integer.parseInt(keyboard.nextLine());
            while (bet > money || bet < 0) {
                if (bet < 0) System.out.println("Bets can't be negative.");
                else System.out.println("You only have " + money + "!");
                System.out.print("Enter a bet or 0 to quit: ");
                bet = Integer.parseInt(keyboard.nextLine());
            }
            if (bet == 0) break;
            System.out.print("Enter cho (even) or han (odd): ");
            String guess = keyboard.nextLine().toLowerCase();
            d1.roll();
            d2.roll();
            System.out.println("Die 1: " + d1.getValue());
            System.out.println("Die 2: " + d2.getValue());
            String answer = (d1.getValue() + d2.getValue()) % 2 == 0 ? "cho" : "han";
            if (guess.equals(answer)) {
                int fee = bet / 10;
                money = money + bet - fee;
                System.out.println("Correct, you win.");
                System.out.println("House fee: " + fee);
            } else {
                money = money - bet;
                System.out.println("Incorrect, you loose.");
            }
        }
        if (money == 0) System.out.println("You ran out of money.");
        System.out.println("Ending balance: " + money);
    }
}
