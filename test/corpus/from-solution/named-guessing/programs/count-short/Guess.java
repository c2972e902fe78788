import java.util.*;

public class Guess {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int num = new Random().nextInt(20) + 1;
        System.out.print("Your name please: ");
        String name = s.nextLine();
        System.out.println("Hi " + name + ", my number is from 1 to 20.");
        int tries = 0;
        while (tries < 6) {
            System.out.print("Make a guess: ");
            int g = s.nextInt();
            if (g == num) {
                System.out.println("You got it, " + name + "! It took you " + tries + " tries.");
                return;
            } else if (g < num) {
                System.out.println("That's too low");
            } else {
                System.out.println("That's too high");
            }
            tries++;
        }
        System.out.println("Too bad, the number was " + num);
    }
}
