import java.util.*;
public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = (int)(Math.random() * 50) + 1, lives = 7;
        System.out.println("Guess 1-50. I'll say too high or too low. 7 misses and you lose!");
        while (lives > 0) {
            System.out.println("Lives: " + lives);
            int g = in.nextInt();
            if (g == n) { System.out.println("You got it!!"); return; }
            if (g < n) System.out.println(g + " is too low");
            else System.out.println(g + " is too high");
            lives--;
            if (lives == 1) System.out.println("Last chance, no pressure");
        }
        System.out.println("You lose, it was " + n);
    }
}
