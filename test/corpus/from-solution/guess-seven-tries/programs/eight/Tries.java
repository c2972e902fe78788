import java.util.*;
public class Tries {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int r = new Random().nextInt(50) + 1;
        System.out.println("You have 7 tries");
        for (int i = 0; i <= 7; i++) {
            System.out.print("Number: ");
            int g = s.nextInt();
            if (g == r) { System.out.println("Correct"); System.exit(0); }
            System.out.println(g > r ? "Too high" : "Too low");
        }
        System.out.println("The number was " + r);
    }
}
