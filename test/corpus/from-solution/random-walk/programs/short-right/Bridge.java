import java.util.*;
public class Bridge {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        System.out.print("How long is the bridge? ");
        int n = s.nextInt();
        while (n < 3 || n > 9 || n % 2 == 0) {
            System.out.print("That wont work. How long is the bridge? ");
            n = s.nextInt();
        }
        int spot = n / 2 + 1, total = 0;
        System.out.println("You begin at " + spot);
        while (spot > 0 && spot < n) {
            if (r.nextInt(2) == 0) spot--; else spot++;
            total++;
            System.out.println("Now at " + spot);
        }
        System.out.println("You walked off the " + (spot == 0 ? "left" : "right") + " end in " + total + " steps");
    }
}
