import java.util.Random;
import java.util.Scanner;

class Coin {
    private static Random rand = new Random();
    private String sideUp;
    Coin() { toss(); }
    void toss() { sideUp = rand.nextBoolean() ? "heads" : "tails"; }
    String getSideUp() { return sideUp; }
}

public class CoinGame {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Coin quarter = new Coin(), dime = new Coin(), nickel = new Coin();
        int wins = 0, losses = 0;
        do {
            int money = 0, round = 0;
            while (money < 100) {
                System.out.println("Round " + ++round);
                quarter.toss(); dime.toss(); nickel.toss();
                System.out.println("The quarter landed on " + quarter.getSideUp());
                System.out.println("The dime landed on " + dime.getSideUp());
                System.out.println("The nickel landed on " + nickel.getSideUp());
                if (quarter.getSideUp().equals("heads")) money += 25;
                if (dime.getSideUp().equals("heads")) money += 10;
                if (nickel.getSideUp().equals("heads")) money += 5;
                System.out.println("You have " + money + " cents");
            }
            if (money == 100) { wins++; System.out.println("Congratulations, you won!"); }
            else { losses++; System.out.println("Sorry, you lost.\nYou were " + (money - 100) + " cents over."); }
            System.out.print("Another game? (y/n) ");
        } while (keyboard.nextLine().equalsIgnoreCase("y"));
        System.out.println("Wins: " + wins + "  Losses: " + losses);
    }
}
