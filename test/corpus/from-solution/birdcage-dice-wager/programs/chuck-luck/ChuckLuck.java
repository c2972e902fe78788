import java.util.*;

public class ChuckLuck {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Random r = new Random();
        int money = 100;
        int plays = 0;
        int wins = 0;
        System.out.println("You've got $100 to play with.");
        int bet = getBet(console, money);
        while (bet > 0) {
            System.out.print("Your number? ");
            int n = console.nextInt();
            while (n < 1 || n > 6) {
                System.out.print("No good. Your number? ");
                n = console.nextInt();
            }
            int[] dice = new int[3];
            int found = 0;
            for (int i = 0; i < dice.length; i++) {
                dice[i] = r.nextInt(6);
                if (dice[i] == n) {
                    found++;
                }
            }
            System.out.println("Dice: " + Arrays.toString(dice));
            plays++;
            if (found > 0) {
                int prize = bet * found;
                if (found == 3) { prize = bet * 5; }
                money += prize;
                wins++;
                System.out.println("Nice, you win $" + prize);
            } else {
                money -= bet;
                System.out.println("Ouch, you lose $" + bet);
            }
            System.out.println("You've got $" + money);
            if (money == 0) {
                System.out.println("Thats all your money.");
                break;
            }
            bet = getBet(console, money);
        }
        System.out.println("total rounds = " + plays);
        System.out.println("total wins   = " + wins);
        System.out.println("final money  = $" + money);
    }

    public static int getBet(Scanner console, int money) {
        System.out.print("Your bet? ");
        int bet = console.nextInt();
        while (bet < 0 || bet > money) {
            System.out.print("No good. Your bet? ");
            bet = console.nextInt();
        }
        return bet;
    }
}
