import java.util.*;
public class Guess {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random rand = new Random();
        int x = rand.nextInt(13) + 1, count = 0;
        while (true) {
            System.out.println("The card shows " + x + ", higher or lower? (h/l)");
            String t = s.next();
            int y = rand.nextInt(13) + 1;
            System.out.println("The next card shows " + y);
            if (t.equals("h") && y >= x || t.equals("l") && y <= x) { count++; System.out.println("Correct!!"); }
            else break;
            x = y;
        }
        System.out.println("Wrong!! Streak: " + count);
    }
}
