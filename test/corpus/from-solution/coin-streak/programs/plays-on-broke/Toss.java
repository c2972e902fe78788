import java.util.Scanner;
public class Toss {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        final int START = 100;
        int purse = START;
        while (purse >= 0) {
            System.out.print("You have " + purse + " dollars. Bet (0 quits): ");
            int bet = kb.nextInt();
            if (bet == 0) break;
            if (bet < 0 || bet > START) { System.out.println("You cant bet that"); continue; }
            System.out.print("Your call (h/t): ");
            char call = kb.next().charAt(0);
            int flip = (int) Math.random() * 2;
            System.out.println(flip == 0 ? "Heads!" : "Tails!");
            if (call == (flip == 0 ? 'h' : 't')) { purse += bet; System.out.println("You won " + bet); }
            else { purse -= bet; System.out.println("You lost " + bet); }
        }
        if (purse < 0) System.out.println("Your broke!");
        else System.out.println("Final total: " + purse);
    }
}
