import java.util.*;
public class Dig {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int a = (int)(Math.random()*5)+1, b = (int)(Math.random()*5)+1, digs = 0;
        while (true) {
            System.out.print("Row: "); int r = s.nextInt();
            System.out.print("Col: "); int c = s.nextInt();
            if (r > a) System.out.println("North");
            else if (r < a) System.out.println("South");
            else if (c > b) System.out.println("West");
            else if (c < b) System.out.println("East");
            else break;
            digs++;
        }
        System.out.println("Found in " + digs + " digs");
    }
}
