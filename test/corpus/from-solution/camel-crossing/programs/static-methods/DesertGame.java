import java.util.Random;
import java.util.Scanner;

public class DesertGame {
    static Random r = new Random();
    static int traveled, thirst, tiredness, drinks = 3, enemy = -20;
    static boolean playing = true;

    static void go(int n, int t) {
        traveled += n;
        tiredness += t;
        thirst++;
        System.out.println("You moved " + n + " miles (" + traveled + " in total).");
        chase();
    }

    static void end(String why) {
        System.out.println(why);
        playing = false;
    }

    static void chase() {
        enemy += r.nextInt(8) + 7;
        if (traveled >= 100) end("Congratulations, you escaped the desert!");
        else if (thirst > 5) end("Sorry, you died of thirst.");
        else if (tiredness > 7) end("Sorry, your camel has collapsed.");
        else if (enemy >= traveled) end("Sorry, the bandits have caught up with you.");
        else if (thirst > 3) System.out.println("You are feeling thirsty!");
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        while (playing) {
            System.out.println("MENU\n A - drink\n B - walk\n C - gallop\n D - rest\n E - status\n Q - quit");
            System.out.println("Please enter a letter:");
            char ch = Character.toUpperCase(keyboard.nextLine().charAt(0));
            if (ch == 'A') {
                if (drinks > 0) {
                    drinks--;
                    thirst = 0;
                    System.out.println("You had a drink. " + drinks + " left.");
                } else System.out.println("Your canteen is empty!");
            } else if (ch == 'B') go(r.nextInt(8) + 5, 1);
            else if (ch == 'C') go(r.nextInt(11) + 10, r.nextInt(3) + 1);
            else if (ch == 'D') {
                tiredness = 0;
                System.out.println("Your camel is well rested.");
                chase();
            } else if (ch == 'E') {
                System.out.println("+------ STATUS ------+");
                System.out.printf("| Miles          %3d |%n| Drinks         %3d |%n| Bandits behind %3d |%n", traveled, drinks, traveled - enemy);
                System.out.println("+--------------------+");
            } else if (ch == 'Q') playing = false;
        }
        System.out.println("Thanks for playing.");
    }
}
