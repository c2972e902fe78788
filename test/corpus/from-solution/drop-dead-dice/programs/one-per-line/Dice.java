import java.util.Scanner;

public class Dice {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int high = 0;
        boolean playing = true;
        while (playing) {
            int numDice = 5;
            int score = 0;
            int numRolls = 0;
            while (numDice != 0) {
                int lost = 0, add = 0;
                for (int i = 1; i <= numDice; i++) {
                    int value = (int) (Math.random() * 6) + 1;
                    System.out.println("Die " + i + " is a " + value);
                    if (value == 2 || value == 5) lost++;
                    add += value;
                }
                if (lost == 0) score = score + add;
                numDice = numDice - lost;
                numRolls++;
                System.out.println("Your score is " + score + ". You have " + numDice + " dice left.\n");
            }
            System.out.println("Your final score is " + score);
            System.out.println("Number of rolls was " + numRolls);
            if (score > high) high = score;
            System.out.print("Do you want to play agian? ");
            playing = kb.nextLine().startsWith("y");
        }
        System.out.println("The best score was " + high);
    }
}
