import java.util.Scanner;
public class Project2 {
    static int draw() { return 1 + (int) (9 * Math.random()); }
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        int games = 0, wins = 0;
        while (games != 3) {
            games++;
            int a = draw(), b = draw(), sum = a + b;
            System.out.println("First card: " + a + "\nSecond card: " + b + "\nYour at " + sum);
            boolean more = true;
            while (more) {
                System.out.println("Hit or stand? type h or s");
                more = k.nextLine().toLowerCase().startsWith("h");
                if (more) {
                    a = draw();
                    sum += a;
                    System.out.println("Next card: " + a + "\nYour at " + sum);
                    if (sum > 18) more = false;
                }
            }
            if (sum > 18) System.out.println("Bust!! Delaer wins this one");
            else {
                int dl = 0;
                while (dl < 14) { b = draw(); dl += b; System.out.println("Delaer draws " + b + " (" + dl + ")"); }
                System.out.println("You have " + sum + " and delaer has " + dl);
                if (dl > 18 || sum > dl) { wins++; System.out.println("You win this one"); }
                else System.out.println("Delaer wins this one");
            }
        }
        System.out.println("Total wins: " + wins);
    }
}
