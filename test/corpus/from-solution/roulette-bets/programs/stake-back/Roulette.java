import java.util.*;
public class Roulette {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Integer> red = Arrays.asList(1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36);
        int chips = 100;
        System.out.println("Welcome! Colors and odd/even pay 1:1, numbers pay 35:1.");
        while (true) {
            System.out.println("Current balance: " + chips + " dollars");
            System.out.println("Enter your bet:");
            int bet = in.nextInt();
            while (bet <= 0 || bet > chips) {
                System.out.println("Bet must be between 1 and " + chips + ". Enter your bet:");
                bet = in.nextInt();
            }
            chips -= bet;
            System.out.println("Type 1 for color, 2 for odd/even, 3 for number:");
            int type = in.nextInt();
            System.out.println("What is your pick?");
            String pick = in.next();
            System.out.println("You put " + bet + " dollars on " + pick + ". No more bets!");
            int n = (int) (Math.random() * 37);
            String c = n == 0 ? "green" : red.contains(n) ? "red" : "black";
            System.out.println("Number: " + n);
            System.out.println("Color: " + c);
            int back = 0;
            if (type == 1 && pick.equals(c)) back = 2 * bet;
            if (type == 2 && n > 0 && pick.equals(n % 2 == 0 ? "even" : "odd")) back = 2 * bet;
            if (type == 3 && Integer.parseInt(pick) == n) back = 36 * bet;
            chips += back;
            if (back > 0) System.out.println("You win! The dealer hands back " + back + " dollars, stake included.");
            else System.out.println("You lose, better luck next time.");
            if (chips == 0) { System.out.println("Your broke! Go home."); return; }
            System.out.println("Another spin? y/n");
            if (!in.next().equals("y")) break;
        }
        System.out.println("You walk away with " + chips + " dollars");
    }
}
