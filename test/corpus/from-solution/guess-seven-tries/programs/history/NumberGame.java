import java.util.*;
public class NumberGame {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        ArrayList<Integer> old = new ArrayList<>();
        int x = new Random().nextInt(1, 51);
        while (old.size() < 7 && !old.contains(x)) {
            System.out.println("So far " + old + ". Your guess?");
            int g = Integer.parseInt(s.nextLine().trim());
            old.add(g);
            if (g != x) System.out.println("Thats too " + (g > x ? "high" : "low"));
        }
        System.out.println("My number was " + x);
        System.out.println(old.contains(x) ? "YOU WIN" : "I WIN");
    }
}
