import java.util.*;
public class Box {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        ArrayList<Integer> open = new ArrayList<>();
        for (int i = 1; i <= 8; i++) open.add(i);
        while (open.size() > 0) {
            System.out.print("Open tiles:");
            for (int t : open) System.out.print(" " + t);
            System.out.println();
            int a = r.nextInt(6) + 1, b = r.nextInt(6) + 1;
            System.out.println("You rolled " + a + " and " + b + ".");
            if (!open.contains(a) && !open.contains(b) && !open.contains(a + b)) {
                System.out.println("No move.");
                break;
            }
            while (true) {
                System.out.print("Tile to shut: ");
                int t = in.nextInt();
                if (open.contains(t) && (t == a || t == b || t == a + b)) {
                    open.remove(Integer.valueOf(t));
                    break;
                }
                System.out.println("Not allowed.");
            }
        }
        int score = 0;
        for (int t : open) score += t;
        if (score == 0) System.out.println("You shut the box!");
        System.out.println("Score: " + score);
    }
}
