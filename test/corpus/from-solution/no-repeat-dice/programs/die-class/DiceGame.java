import java.util.Scanner;
class Die {
    int face;
    Die() { roll(); }
    void roll() { face = (int) (Math.random() * 6) + 1; }
}
public class DiceGame {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Die die = new Die();
        int bank = 0;
        for (int round = 1; round <= 3; round++) {
            System.out.println("========== Round " + round + " ==========");
            String used = "";
            int pot = 0;
            boolean over = false;
            while (!over) {
                die.roll();
                System.out.println("Rolling... it's a " + die.face + "!");
                if (used.contains("" + die.face)) {
                    System.out.println("Duplicate! No points this round.");
                    over = true;
                } else {
                    used += die.face;
                    pot += die.face;
                    System.out.println("The pot is now " + pot);
                    System.out.println("R: Roll again\nB: Bank the pot");
                    System.out.print("> ");
                    if (kb.nextLine().toUpperCase().equals("B")) { bank += pot; over = true; }
                }
            }
            System.out.println("Your score is " + bank);
        }
        System.out.println("Game over. " + (bank > 14 ? "You won, nice job!" : "You did not win this time."));
    }
}
