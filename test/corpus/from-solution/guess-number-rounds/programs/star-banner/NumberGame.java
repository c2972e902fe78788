import java.util.Scanner;

public class NumberGame {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int[] triesUsed = new int[100];
        boolean[] didWin = new boolean[100];
        int round = 0;
        String again = "y";
        System.out.println("****************************");
        System.out.println("*  THE GREAT NUMBER GAME   *");
        System.out.println("****************************");
        while (again.equals("y") || again.equals("Y")) {
            int number = (int) (Math.random() * 50) + 1;
            System.out.println();
            System.out.println("ROUND " + (round + 1));
            while (triesUsed[round] < 6 && didWin[round] == false) {
                System.out.println("Try #" + (triesUsed[round] + 1) + " - enter a number (1-50):");
                int g = keyboard.nextInt();
                if (g >= 1 && g <= 50) {
                    triesUsed[round]++;
                    if (g == number) {
                        didWin[round] = true;
                        System.out.println("You got it!! Tries needed: " + triesUsed[round]);
                    }
                    if (g > number) System.out.println("That's too high!");
                    if (g < number) System.out.println("That's too low!");
                } else {
                    System.out.println("Invalid guess, that one doesn't count.");
                }
            }
            if (didWin[round] == false) {
                System.out.println("You lose! My number was " + number);
            }
            round++;
            System.out.println("Would you like to play again? (y/n)");
            again = keyboard.next();
        }
        int w = 0;
        System.out.println("***** RESULTS *****");
        for (int i = 0; i < round; i++) {
            if (didWin[i]) {
                w++;
                System.out.println("Round " + (i + 1) + " - WON - tries: " + triesUsed[i]);
            } else {
                System.out.println("Round " + (i + 1) + " - LOST - tries: " + triesUsed[i]);
            }
        }
        System.out.println("Rounds won: " + w);
        System.out.println("Rounds played: " + round);
    }
}
