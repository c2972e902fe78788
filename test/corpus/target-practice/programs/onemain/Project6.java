import java.util.Scanner;
public class Project6 {
public static void main(String[] args) {
Scanner k = new Scanner(System.in);
Target T[] = new Target[5]; Cannon C[] = new Cannon[5];
int t = 0, c = 0, hit = 0, total = 0;
System.out.println("Project 6 - Target Practise");
while (!(t > 0 && hit == t) && !(c > 0 && total == 0)) {
System.out.println("Comand (add, fire, exit)?");
String s = k.nextLine();
if (s.equals("exit")) System.exit(0);
if (s.equals("add")) {
 System.out.println("cannon or target?");
 s = k.nextLine();
 if (s.equals("cannon")) {
  Cannon z = new Cannon();
  System.out.println("X?"); z.x = k.nextInt();
  System.out.println("Y?"); z.y = k.nextInt();
  System.out.println("Number of shots?"); z.n = k.nextInt(); k.nextLine();
  if (c < 5) { C[c++] = z; total += z.n; } else System.out.println("Error: allready have 5 cannons");
 } else if (s.equals("target")) {
  Target z = new Target();
  System.out.println("first point X?"); z.x1 = k.nextInt();
  System.out.println("Y?"); z.y1 = k.nextInt();
  System.out.println("second point X?"); z.x2 = k.nextInt();
  System.out.println("Y?"); z.y2 = k.nextInt(); k.nextLine();
  if (t < 5) T[t++] = z; else System.out.println("Error: allready have 5 targets");
 } else { System.out.println("Error: can not add"); continue; }
} else if (s.equals("fire")) {
 System.out.println("Wich cannon?");
 int w = k.nextInt(); k.nextLine();
 if (w >= c || w < 0) { System.out.println("Error: invaild cannon number"); continue; }
 System.out.println("Bearing?"); double b = k.nextDouble() * Math.PI / 180;
 System.out.println("Declanation?"); double d = k.nextDouble() * Math.PI / 180; k.nextLine();
 if (C[w].n == 0) { System.out.println("no shots in that cannon"); continue; }
 C[w].n--; total--;
 double r = 50 * 50 / 9.8 * Math.sin(2 * d);
 int x = (int) (C[w].x + r * Math.sin(b)), y = (int) (C[w].y + r * Math.cos(b));
 System.out.println("Impact at " + new Point(x, y, 0));
 for (int i = 0; i < t; i++) {
  Target z = T[i];
  if ((x >= z.x1 && x <= z.x2 || x >= z.x2 && x <= z.x1) && (y >= z.y1 && y <= z.y2 || y >= z.y2 && y <= z.y1)) {
   if (z.mark.equals("")) { hit++; z.mark = " HIT"; System.out.println("Target " + i + " hit! Well done."); }
   else System.out.println("Target " + i + " was already hit");
  }
 }
} else { System.out.println("Error: unkown command"); continue; }
System.out.println("Cannon status:");
for (int i = 0; i < c; i++) System.out.println("Cannon " + i + " at (" + C[i].x + "," + C[i].y + ",0), " + C[i].n + " shots remaning");
System.out.println("Target status:");
for (int i = 0; i < t; i++) System.out.println("Target " + i + " at [(" + T[i].x1 + "," + T[i].y1 + ",0):(" + T[i].x2 + "," + T[i].y2 + ",0)]" + T[i].mark);
}
if (t > 0 && hit == t) System.out.println("All targets hit. Well done!");
else System.out.println("game over");
}
}
