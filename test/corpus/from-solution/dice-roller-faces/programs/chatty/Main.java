import java.util.*;

public class Main {
    static Scanner sc = new Scanner(System.in);
    static int turn = 0;

    public static void main(String[] args) {
        System.out.println("*********************************");
        System.out.println("*  Welcome to my Dice Program!  *");
        System.out.println("*********************************");
        System.out.println("Every die has 6 sides. Good luck!");
        play();
        System.out.println("You threw the dice " + turn + " time(s) today. Have a nice day!");
    }

    static void play() {
        System.out.println("Tell me how many dice you would like to roll: ");
        int amount = Integer.parseInt(sc.nextLine().trim());
        if (amount < 1) {
            System.out.println("Sorry, thats too few.");
            play();
        } else if (amount > 6) {
            System.out.println("Sorry, thats too many.");
            play();
        } else {
            turn++;
            System.out.println("Throw #" + turn + ", shaking the cup...");
            int[] rolls = new int[amount];
            int sum = 0;
            for (int i = 0; i < amount; i++) {
                rolls[i] = (int) (Math.random() * 6) + 1;
                sum = sum + rolls[i];
            }
            System.out.println("You rolled " + Arrays.toString(rolls) + " for a grand total of " + sum + "!");
            System.out.println("Would you like to keep going? ");
            if (sc.nextLine().startsWith("y")) play();
        }
    }
}
