import java.util.*;
public class Game {
    public static int doTurn(String name) {
        System.out.println("** " + name + " **");
        int sum = 0;
        for (int t = 1; t <= 3; t++) {
            int[] d = new int[4 - t];
            int high = 0;
            for (int i = 0; i < d.length; i++) {
                d[i] = (int) (Math.random() * 6 + 1);
                if (d[i] > high) high = d[i];
            }
            System.out.println("Throw #" + t + ": " + Arrays.toString(d) + " highest = " + high);
            sum += high;
        }
        System.out.println(name + " ended up with " + sum + " points");
        return sum;
    }
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("How many rounds would you like to play?");
        int n = s.nextInt();
        while (n <= 0 || n >= 5) {
            System.out.println("Invalid! Pick 1, 2, 3 or 4:");
            n = s.nextInt();
        }
        s.nextLine();
        int h = 0, c = 0;
        for (int i = 1; i <= n; i++) {
            System.out.println("Press ENTER to start round " + i);
            s.nextLine();
            int x = doTurn("Human");
            int y = doTurn("Computer");
            if (x == y) System.out.println("Nobody gets this one.");
            else if (x > y) { h++; System.out.println("Human gets this one."); }
            else { c++; System.out.println("Computer gets this one."); }
            System.out.println("So far: Human " + h + " - Computer " + c);
        }
        System.out.println("FINAL: Human " + h + " - Computer " + c);
        if (h == c) System.out.println("Overall it is a draw");
        else if (h > c) System.out.println("Overall winner: Human");
        else System.out.println("Overall winner: Computer");
    }
}
