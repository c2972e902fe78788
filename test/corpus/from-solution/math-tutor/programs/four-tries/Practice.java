import java.util.*;
public class Practice {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        int c = 0, n = 0;
        while (true) {
            System.out.println("Type 1 to add, 2 to subtract, 3 to multiply, 4 to stop");
            int k = in.nextInt();
            if (k == 4) break;
            int a = rand.nextInt(10) + 1, b = rand.nextInt(10) + 1;
            if (k == 2 && a < b) { int t = a; a = b; b = t; }
            int real = k == 1 ? a + b : k == 2 ? a - b : a * b;
            System.out.println(a + (k == 1 ? " + " : k == 2 ? " - " : " * ") + b + " = ?");
            int g = in.nextInt(), tries = 0;
            while (g != real && tries < 3) {
                System.out.println("Nope, try again");
                g = in.nextInt();
                tries++;
            }
            n++;
            if (g == real) { c++; System.out.println("Good job!"); }
            else System.out.println("The answer was " + real);
        }
        System.out.println(c + " correct out of " + n);
    }
}
