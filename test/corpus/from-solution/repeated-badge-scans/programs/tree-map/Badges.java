import java.util.*;

public class Badges {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Enter badge numbers seperated by spaces:");
        String[] arr = sc.nextLine().trim().split("\\s+");
        Set<Integer> seen = new LinkedHashSet<>();
        Map<Integer,Integer> map = new TreeMap<>();
        for (String s : arr) {
            int n = Integer.parseInt(s);
            seen.add(n);
            if (map.containsKey(n)) map.put(n, map.get(n) + 1);
            else map.put(n, 1);
        }
        System.out.println("Number of scans: " + arr.length);
        System.out.println("Distinct badges: " + seen);
        if (seen.size() == arr.length) {
            System.out.println("No duplicates found!");
            return;
        }
        System.out.println("Duplicates:");
        for (int k : map.keySet())
            if (map.get(k) > 1)
                System.out.println("  " + k + " occured " + map.get(k) + " times");
    }
}
