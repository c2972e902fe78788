import java.util.*;

public class Lab9 {
    public static void main(String[] args) {
        String[] names = {"Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune"};
        String[] nth = {"1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"};
        Scanner kb = new Scanner(System.in);
        Set<Integer> seen = new HashSet<>();
        System.out.print("Welcome to the solar sytem test.\nQuestions wanted: ");
        int n = Integer.parseInt(kb.nextLine().trim()), ok = 0;
        while (seen.size() < n) {
            int x = (int) (Math.random() * 8);
            if (!seen.add(x)) continue;
            System.out.print(names[x] + " is which planet from the Sun? ");
            int g = Integer.parseInt(kb.nextLine().trim());
            if (g - 1 == x) { ok++; System.out.println("Good job!"); }
            else System.out.println("No, " + names[x] + " is the " + nth[x] + " planet.");
        }
        System.out.println(ok * 2 < n ? "You have failed the test." : "You have passed the test.");
        System.out.println("You answered " + ok + " of " + n + " correctly.");
    }
}
