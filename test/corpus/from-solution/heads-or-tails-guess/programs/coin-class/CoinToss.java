import java.util.Scanner;

class Coin {
    private String sideUp;
    Coin() { toss(); }
    void toss() { sideUp = Math.random() < 0.5 ? "Heads" : "Tails"; }
    String getSideUp() { return sideUp; }
}

public class CoinToss {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Coin coin = new Coin();
        int total = 0, correct = 0;
        char again = 'y';
        while (again == 'y') {
            System.out.println("Heads or Tails? Enter H or T");
            char guess = kb.next().toUpperCase().charAt(0);
            coin.toss();
            total++;
            System.out.println("It landed on " + coin.getSideUp());
            if (guess == coin.getSideUp().charAt(0)) {
                System.out.println("You guessed correctly!");
                correct++;
            } else System.out.println("You guessed incorrectly.");
            System.out.println("Toss again? Enter y or n");
            again = kb.next().charAt(0);
        }
        System.out.println("You got " + correct + " out of " + total + " tosses right.");
    }
}
