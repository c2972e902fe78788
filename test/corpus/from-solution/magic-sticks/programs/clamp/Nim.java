import java.util.*;
public class Nim {
    static String st(int n) { return n + (n == 1 ? " stick" : " sticks"); }
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random g = new Random();
        int total = 21;
        String loser = "";
        while (total > 0) {
            System.out.print(st(total) + " remaining. Pick up to " + Math.min(total, 3) + ": ");
            int x = kb.nextInt();
            if (x >= 1 && x <= Math.min(total, 3)) {
                total -= x;
                loser = "Player";
                if (total > 0) {
                    int y = Math.min(total, g.nextInt(3) + 1);
                    System.out.println("CPU picks " + st(y));
                    total -= y;
                    loser = "CPU";
                }
            } else System.out.println("Invalid amount");
        }
        System.out.println(loser + " picked the last stick and loses.");
    }
}
