import java.util.Scanner;
public class Lab3 {
    static Scanner s = new Scanner(System.in);
    public static void play() {
        int secret = (int) Math.floor(Math.random() * 100) + 1;
        int lo = 1, hi = 100, turns = 0, g = 0;
        while (g != secret) {
            System.out.printf("Guess from %d to %d: ", lo, hi);
            g = s.nextInt();
            turns++;
            if (g < secret) {
                System.out.println("That's too low, aim higher");
                lo = Math.max(lo, g + 1);
            }
            if (g > secret) {
                System.out.println("That's too high, aim lower");
                hi = Math.min(hi, g - 1);
            }
        }
        System.out.println("Congratulations!\nNumber of tries: " + turns);
        System.out.println("Would you like to play again? (y/n)");
        if (s.next().startsWith("y")) play();
    }
    public static void main(String[] args) {
        play();
        System.out.println("Game over");
    }
}
