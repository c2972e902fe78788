public class Creature {
	int strength = 0, hitPoints = 0;
	String name = "", species = "";
	public void init(String a, String b, int c, int d) { name = a; species = b; strength = c; hitPoints = d; }
	public int getDamage() {
		// TODO Auto-generated method stub
		return 0;
	}
	public boolean isDead() { return false; }
}
