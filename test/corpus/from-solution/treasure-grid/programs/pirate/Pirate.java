import java.util.*;
public class Pirate {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        int x = r.nextInt(5) + 1, y = r.nextInt(5) + 1, n = 0;
        System.out.println("Ahoy! Row 1 be north, 5 be south. Column 1 be west, 5 be east.");
        while (true) {
            System.out.println("What row matey?"); int a = s.nextInt();
            System.out.println("What column?"); int b = s.nextInt();
            n++;
            if (a == y && b == x) break;
            if (a != y) System.out.println("Arr, sail " + (a > y ? "NORTH" : "SOUTH"));
            else System.out.println("Arr, sail " + (b > x ? "WEST" : "EAST"));
        }
        System.out.println("GOLD! Ye dug " + n + " holes");
        if (n > 6) System.out.println("Me parrot digs faster");
    }
}
